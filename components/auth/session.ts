import { toast } from "sonner";
import { refusalOf } from "@/components/api/refusal";
import { forgetDrafts } from "@/components/forms/drafts";
import { invalid } from "@/lib/base/problem";

function post(action: string, body: object): Promise<Response> {
  return fetch(`/api/auth/${action}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

async function failureOf(response: Response): Promise<Error> {
  const body = (await response.json().catch(() => ({}))) as {
    message?: string;
    detail?: string;
    field?: string;
  };
  if (body.field && body.detail) return invalid(body.field, body.detail);
  if (response.status === 401) return invalid("password", "That email and password do not match an account.");
  return new Error(body.detail ?? body.message ?? `The server answered with status ${response.status}.`);
}

export async function signIn(email: string, password: string): Promise<void> {
  const response = await post("sign-in/email", { email: email.trim(), password });
  if (!response.ok) throw await failureOf(response);
}

async function endSession(): Promise<void> {
  const response = await post("sign-out", {});
  if (!response.ok) throw await failureOf(response);
  forgetDrafts();
}

/** Leaves for the sign-in page, or says in a toast why not. */
export function signOut(): void {
  endSession().then(
    () => window.location.replace("/sign-in"),
    (error) => toast.error(refusalOf(error).message),
  );
}
