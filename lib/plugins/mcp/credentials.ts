import { unescape } from "node:querystring";
import { looksLikeKey } from "@/lib/secrets/spellings";
import type { Endpoint } from "./server";

const NAMES_A_CREDENTIAL = /key|token|secret|passw|pass$|pwd|auth|credential|cookie/i;
const PATH = /^[/~][^+=]*$/;
// Masking a setting such as "production" or a plain address would mangle every result that mentions it.
const PLAIN_SETTING = /^([a-z]+|[\d.]+|application\/[\w+-]+|https?:\/\/[^@?]*)$/i;

/** The values in an endpoint that are masked wherever they turn up. */
export function credentialsOf(endpoint: Endpoint): string[] {
  if (endpoint.transport === "http") {
    return [...inUrl(endpoint.url), ...Object.entries(endpoint.headers).flatMap(inSetting)];
  }
  return [...endpoint.args.flatMap(inArgument), ...Object.entries(endpoint.env).flatMap(inSetting)];
}

function inSetting([name, value]: [string, string]): string[] {
  const isPlain = PATH.test(value) || (PLAIN_SETTING.test(value) && !NAMES_A_CREDENTIAL.test(name));
  if (isPlain && !looksLikeKey(value)) return [];
  return [value, value.replace(/^(bearer|basic|token) +/i, ""), ...inUrl(value)];
}

function inArgument(argument: string, index: number, all: string[]): string[] {
  if (PATH.test(argument)) return [];
  if (argument.includes("://")) return inUrl(argument.replace(/^[\w-]+=/, ""));
  const flag = all[index - 1]?.startsWith("-") && !argument.startsWith("-") ? all[index - 1] : "";
  const [, name = flag ?? "", value = argument] = /^([\w-]+)(?:=|: *)(.+)$/.exec(argument) ?? [];
  return NAMES_A_CREDENTIAL.test(name) || looksLikeKey(value) ? inSetting([name, value]) : [];
}

function inUrl(text: string): string[] {
  const url = URL.parse(text);
  if (!url?.host) return [];
  const inQuery = [...url.searchParams].flatMap(([name, value]) =>
    NAMES_A_CREDENTIAL.test(name) || looksLikeKey(value) ? value : [],
  );
  return [unescape(url.password), ...url.pathname.split("/").filter(looksLikeKey), ...inQuery];
}
