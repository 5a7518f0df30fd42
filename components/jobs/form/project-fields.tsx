import Link from "next/link";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { SelectField, TextareaField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { asksModel } from "@/components/jobs/job";
import { labelProjects, useProjects, type Project } from "@/components/projects/project";
import { SandboxNotice } from "@/components/projects/sandbox-notice";
import { paths } from "@/components/shell/paths";
import type { JobValues } from "./values";

function adviceOn(project: Project | undefined): string {
  if (!project)
    return "Choose the narrowest that will do: none if it needs no files or commands, else a sandbox.";
  if (project.kind === "host")
    return `It reaches the whole server, from ${project.path}. A sandbox is narrower, if one will do.`;
  return project.network
    ? "It reaches this project's files and the server's network. One with no network is narrower, if that will do."
    : "It reaches this project's files and nothing else.";
}

function CheckField({ project }: { project: Project | undefined }): ReactNode {
  const { lacks } = useMe();
  const [action, check] = useWatch<JobValues, ["action", "check"]>({ name: ["action", "check"] });
  const isConfined = project?.kind === "managed";
  const lack = !isConfined && lacks.hostCheck;
  const where = isConfined ? "in the project's sandbox" : "on the server";
  return (
    <TextareaField
      code
      name="check"
      label="Check"
      note="Optional"
      // A check from before the right was lost has to be removable.
      disabled={Boolean(lack) && !check}
      placeholder={project ? "find inbox -type f" : "grep ERROR /var/log/app.log"}
      help={
        lack
          ? `${lack} In a managed project, anyone can have one.`
          : `A shell command that runs first, ${where}. The job goes ahead only if it prints something, and that output ${asksModel(action) ? "goes to the model" : "follows the message"}.`
      }
    />
  );
}

/** A job's project, and its check, which runs there. */
export function ProjectFields(): ReactNode {
  const { lacks } = useMe();
  const [action, projectId] = useWatch<JobValues, ["action", "projectId"]>({ name: ["action", "projectId"] });
  const watches = useWatch<JobValues, "watch.kind">({ name: "watch.kind" });
  const projects = useProjects().data;
  const project = projects?.find(({ id }) => id === projectId);
  const help = (
    <>
      {adviceOn(project)} {project && asksModel(action) && lacks.workspace}{" "}
      {projects?.every(({ lack }) => lack) && (
        <Link href={paths.projects} className="link">
          Make a project
        </Link>
      )}
    </>
  );
  return (
    <>
      <SelectField name="projectId" label="Project" note="Optional" help={help}>
        <Options labels={{ "": "None", ...labelProjects(projects, projectId) }} />
      </SelectField>
      {project?.kind === "managed" && <SandboxNotice />}
      {!watches && <CheckField project={project} />}
    </>
  );
}
