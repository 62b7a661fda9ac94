/** What wasm-bindgen generates from crates/worker-module. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  Search: {
    start(): { addNetwork(name: string, file: Uint8Array): void; begin(request: string): void; work(): string | undefined };
  };
};
