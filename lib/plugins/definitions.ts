export interface PluginDefinition {
  title: string;
  description: string;
}

/** What can be installed, and so what can be granted. */
export const PLUGINS = {
  cronjob: { title: "Scheduling", description: "The Automation page: jobs, their runs and History." },
  web: {
    title: "Web",
    description: "Lets a model read pages, feeds and calendars, search the web and make HTTP requests.",
  },
  workspace: {
    title: "Workspace",
    description: "Says who may use project tools. It has no tools in this version.",
  },
} as const satisfies Record<string, PluginDefinition>;

export type PluginName = keyof typeof PLUGINS;

export const PLUGIN_NAMES = Object.keys(PLUGINS) as PluginName[];

/** `host` is a grant with no plugin: a shell on the server, and so full trust. */
export const GRANTS = [...PLUGIN_NAMES, "host"] as const;
