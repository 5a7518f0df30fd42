import { lackOf } from "@/lib/policy/rights";
import type { ToolSource } from "../tool";
import { fetchPage } from "./fetch-page";
import { httpRequest } from "./http-request";
import { readCalendar } from "./read-calendar";
import { readFeed } from "./read-feed";

const TOOLS = [fetchPage, readFeed, readCalendar, httpRequest];

export const webTools: ToolSource = ({ actor }) => (lackOf(actor, "web") ? [] : TOOLS);
