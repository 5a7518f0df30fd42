import { lackOf } from "@/lib/policy/rights";
import type { ToolSource } from "../tool";
import { fetchPage } from "./fetch-page";
import { httpRequest } from "./http-request";
import { readCalendar } from "./read-calendar";
import { readFeed } from "./read-feed";
import { webSearch } from "./web-search";

const TOOLS = [fetchPage, readFeed, readCalendar, httpRequest];

const WITH_SEARCH = [...TOOLS, webSearch];

export const webTools: ToolSource = ({ actor, configuration }) => {
  if (lackOf(actor, "web")) return [];
  return configuration.webSearch ? WITH_SEARCH : TOOLS;
};
