import { lackOf } from "@/lib/policy/rights";
import type { ToolSource } from "../tool";
import { fetchPage } from "./fetch-page";
import { httpRequest } from "./http-request";
import { readCalendar } from "./read-calendar";
import { readFeed } from "./read-feed";
import { webSearch } from "./web-search";

export const WEB_TOOLS = [fetchPage, readFeed, readCalendar, webSearch, httpRequest];

const WITHOUT_SEARCH = WEB_TOOLS.filter((tool) => tool !== webSearch);

export const webTools: ToolSource = ({ actor, configuration }) => {
  if (lackOf(actor, "web")) return [];
  return configuration.webSearch ? WEB_TOOLS : WITHOUT_SEARCH;
};
