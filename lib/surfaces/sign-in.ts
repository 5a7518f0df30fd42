import { z } from "zod";
import { limitingGuesses } from "@/lib/accounts/guesses";
import { notFound } from "@/lib/base/problem";
import { email } from "@/lib/operations/fields";
import type { Services } from "@/lib/operations/operation";
import { validated } from "@/lib/operations/refusal";
import { withJsonBody } from "./body";
import { demandOwnOrigin } from "./caller";
import { CLIENT_ADDRESS } from "./gate";
import { problemFor, problemResponse } from "./problems";

// Accounts change only through operations, so the rest of better-auth's routes stay shut.
const SIGN_IN = "/api/auth/sign-in/email";
const SIGN_OUT = "/api/auth/sign-out";

const credentials = z.object({ email, password: z.string().max(1000) });

export async function answerSignIn(services: Services, request: Request): Promise<Response> {
  try {
    const { pathname } = new URL(request.url);
    if (pathname !== SIGN_IN && pathname !== SIGN_OUT) throw notFound("call");
    demandOwnOrigin(services, request.headers);
    const checked = await withJsonBody(request);
    return await (pathname === SIGN_IN
      ? signIn(services, checked)
      : (await services.sessions()).handle(checked));
  } catch (error) {
    return problemResponse(await problemFor(services, error));
  }
}

async function signIn(services: Services, request: Request): Promise<Response> {
  const data = validated(credentials, await request.json());
  const sessions = await services.sessions();
  return limitingGuesses(
    services.guessCounts,
    { email: data.email, address: request.headers.get(CLIENT_ADDRESS) },
    () => sessions.handle(new Request(request, { body: JSON.stringify(data) })),
    (response) => response.ok,
  );
}
