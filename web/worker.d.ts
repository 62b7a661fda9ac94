/** What wasm-bindgen generates from crates/worker. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  answer(request: string): string | undefined;
};
