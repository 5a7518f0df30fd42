import type { Question } from "./template";

export const NAMED_CHARS = 100;

export function time(usual: string): Question {
  return { label: "Time", kind: "time", usual };
}

export const address: Question = {
  label: "Address",
  kind: "address",
  example: "example.com",
  becomes: "watch.url",
};
