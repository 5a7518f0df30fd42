import { startSite, type Site } from "@/e2e/stand-ins/site";
import { test as base } from "./site";

/** Adds a web site on loopback, which the instance may reach. */
export const test = base.extend<{ web: Site }>({
  web: async ({ site: { api } }, provide) => {
    const web = await startSite();
    await api.patch("/settings", { allowedPrivateHosts: [web.host] });
    await provide(web);
    await api.patch("/settings", { allowedPrivateHosts: null });
    await api.put("/settings/web-search", { kind: null });
    await web.close();
  },
});
