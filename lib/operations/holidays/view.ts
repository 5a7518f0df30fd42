import { z } from "zod";

export const holidaysView = z.object({ id: z.string(), name: z.string(), dates: z.array(z.string()) });
