// A dynamic import of a CommonJS package has no named exports once it is bundled. One of this file has.
export { WebClient } from "@slack/web-api";
