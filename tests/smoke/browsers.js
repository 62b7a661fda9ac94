// The system's Firefox and WebKitGTK, over WebDriver. Playwright drives only its own builds of them.

import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const BROWSERS = {
  async Firefox() {
    // With no name lookups, its background services reach nobody.
    const options = new firefox.Options().setBinary(process.env.FIREFOX).addArguments("-headless").setPreference("network.dns.disabled", true);
    return firefox.Driver.createSession(options, new firefox.ServiceBuilder(process.env.GECKODRIVER).build());
  },

  async WebKit() {
    const port = await findFreePort();
    const service = new DriverService(process.env.WEBKIT_DRIVER, { port, loopback: true, hostname: "127.0.0.1", args: [`--port=${port}`] });
    const executor = new Executor(new HttpClient(await service.start()));
    return WebDriver.createSession(executor, new Capabilities({ browserName: "MiniBrowser" }), () => service.kill());
  },
};
