import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client, type Outputs } from "@/components/api/client";
import { TextareaField, TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { FormFooter } from "@/components/forms/submission";
import { paths } from "@/components/shell/paths";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";

export type Server = Outputs["mcpServers"]["get"];

const SETTINGS = {
  http: { name: "headers", label: "Headers", placeholder: "Authorization: Bearer …" },
  stdio: { name: "env", label: "Environment variables", placeholder: "API_KEY=…" },
};

/** A guess, which only picks the fields to show. The server reads the text itself. */
function transportOf(connection: string): Server["transport"] | undefined {
  if (!connection.trim()) return undefined;
  const isAddress = /^\W*https?:|url["”']?\s*:|^\W*\w+ mcp add (?!.* -- ).*https?:/is.test(connection);
  return isAddress ? "http" : "stdio";
}

function SettingsField({
  transport,
  server,
}: {
  transport: Server["transport"];
  server?: Server;
}): ReactNode {
  const stored = server?.transport === transport ? server.settingNames.join(", ") : "";
  const kept = stored && `Stored: ${stored}. Enter one again to replace it, or with no value to remove it.`;
  return (
    <TextareaField
      code
      {...SETTINGS[transport]}
      note="Optional"
      help={`One a line. They are encrypted, and never shown again. ${kept}`}
    />
  );
}

export function ServerDialog({ server, onClose }: { server?: Server; onClose: () => void }): ReactNode {
  const router = useRouter();
  const { lacks } = useMe();
  const form = useForm({
    defaultValues: {
      name: "",
      connection: "",
      headers: "",
      env: "",
      description: server?.description ?? "",
      timeoutSeconds: String(server?.timeoutSeconds ?? MCP_LIMITS.defaultTimeoutSeconds),
    },
  });
  const transport = transportOf(useWatch({ control: form.control, name: "connection" })) ?? server?.transport;

  function save(): Promise<Server> {
    const { name, headers, env, timeoutSeconds, ...rest } = form.getValues();
    const input = {
      ...rest,
      ...(transport === "http" ? { headers } : { env }),
      timeoutSeconds: Number(timeoutSeconds),
    };
    return server
      ? client.mcpServers.update({ id: server.id, ...input })
      : client.mcpServers.create({ name, ...input });
  }

  return (
    <Dialog
      title={server ? `Edit ${server.id}` : "Add an MCP server"}
      description="Saving connects to it and lists its tools. A first start can take up to a minute."
      onClose={onClose}
    >
      <Form
        form={form}
        save={save}
        onSaved={({ id }) => (server ? onClose() : router.push(paths.plugin(id)))}
      >
        <TextareaField
          code
          name="connection"
          label="Address, command or JSON"
          placeholder={server?.target ?? "https://example.com/mcp"}
          help={
            server
              ? "Leave it empty to keep the one that is stored."
              : "Paste what the server's instructions give: its URL, its command line, or an mcpServers snippet."
          }
        />
        {transport === "stdio" && (
          <Notice tone="warning">
            {lacks.hostServers ?? "A command runs on Belfry's machine, and can read all that Belfry can."}
          </Notice>
        )}
        {transport && <SettingsField key={transport} transport={transport} server={server} />}
        {!server && (
          <TextField
            name="name"
            label="Name"
            autoCapitalize="none"
            help="It names the grant and starts each tool's name, and cannot be changed. A snippet brings its own."
          />
        )}
        <TextField name="description" label="Description" note="Optional" />
        <TextField name="timeoutSeconds" label="Time limit of a call" inputMode="numeric" unit="seconds" />
        <FormFooter submit={server ? "Save server" : "Add server"}>
          <Button onClick={onClose}>Cancel</Button>
        </FormFooter>
      </Form>
    </Dialog>
  );
}
