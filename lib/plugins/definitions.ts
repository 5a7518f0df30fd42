export interface PluginDefinition {
  title: string;
  description: string;
}

/** The built-in plugins. Each MCP server is one more, under its own name. */
export const PLUGINS = {
  cronjob: { title: "Scheduling", description: "The Automation page: jobs, their runs and History." },
  web: {
    title: "Web",
    description: "Lets a model read pages, feeds and calendars, search the web and make HTTP requests.",
  },
  workspace: {
    title: "Workspace",
    description: "Lets a model list, read and write the files of a project, and run commands in it.",
  },
} as const satisfies Record<string, PluginDefinition>;

type PluginName = keyof typeof PLUGINS;

export const PLUGIN_NAMES = Object.keys(PLUGINS) as PluginName[];

/** `host` is a grant with no plugin: a shell on the server, and so full trust. */
export const BUILT_IN_GRANTS: string[] = [...PLUGIN_NAMES, "host"];
