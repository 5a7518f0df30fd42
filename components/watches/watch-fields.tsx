import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { SelectField, TextField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import type { JobValues } from "@/components/jobs/form/values";
import { asksModel, type Job } from "@/components/jobs/job";
import { composeSchedule, partsOf } from "@/components/schedule/parts";
import { WATCH_KINDS, wordingOfWatch } from "@/lib/watches/definitions";
import type { WatchValues } from "./values";
import { WatchTest } from "./watch-test";

const KINDS = {
  "": "Nothing: run every time",
  ...Object.fromEntries(WATCH_KINDS.map((kind) => [kind, wordingOfWatch(kind).event])),
};

const USUAL_MINUTES = 15;

const AS_TYPED = { spellCheck: false, autoCapitalize: "none" };

function SignIn({ saved }: { saved?: Job }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField name="watch.username" label="User name" placeholder="you@example.com" {...AS_TYPED} />
      <TextField
        name="watch.password"
        label="App password"
        type="password"
        autoComplete="new-password"
        help={
          saved?.watch?.kind === "mail"
            ? "A stored one is kept if you leave this empty, unless the server or user name changes."
            : "It is never shown again. Mail is left unread."
        }
      />
    </div>
  );
}

export function WatchFields({ saved }: { saved?: Job }): ReactNode {
  const form = useFormContext<JobValues>();
  const { lacks, limits } = useMe();
  const [kind, action] = useWatch<JobValues, ["watch.kind", "action"]>({ name: ["watch.kind", "action"] });

  function choose(chosen: WatchValues["kind"]): void {
    form.setValue("watch.kind", chosen);
    // Once a day, which a new job starts with, is seldom what a watch is for.
    if (saved || kind || composeSchedule(form.getValues("schedule")) !== "daily 09:00") return;
    const minutes = Math.max(USUAL_MINUTES, lacks.shortIntervals ? limits.shortestIntervalMinutes : 0);
    form.setValue("schedule", partsOf(`every ${minutes}m`));
  }

  return (
    <>
      <SelectField
        name="watch.kind"
        label="Watch"
        note="Optional"
        onChange={({ target }) => choose(target.value as WatchValues["kind"])}
        help={
          kind
            ? `The first run only notes what is there. After that, what is new ${asksModel(action) ? "goes to the model" : "follows the message"}.`
            : "With a watch, the job goes ahead only when there is something new."
        }
      >
        <Options labels={KINDS} />
      </SelectField>
      {kind && (
        <div className="space-y-4 border-l-2 pl-4">
          <TextField
            name="watch.url"
            label={kind === "mail" ? "IMAP server" : "Address"}
            inputMode="url"
            placeholder={kind === "mail" ? "imap.example.com" : "https://example.com/"}
            help={wordingOfWatch(kind).addressHelp}
            {...AS_TYPED}
          />
          {kind === "page" && (
            <TextField
              name="watch.selector"
              label="Part of the page"
              note="Optional"
              placeholder="#price"
              help="A CSS selector. Without one, a clock or an advert anywhere on the page counts as a change."
              {...AS_TYPED}
            />
          )}
          {kind === "mail" && <SignIn saved={saved} />}
          <WatchTest jobId={saved?.id} />
        </div>
      )}
    </>
  );
}
