import { runMain } from "@/cli/run-main";
import { generateContract } from "./steps/generate";

await runMain(generateContract);
