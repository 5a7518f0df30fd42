const AUTOMATION = "/settings/automation";

export const paths = {
  jobs: AUTOMATION,
  newJob: `${AUTOMATION}/jobs/new`,
  job: (id: string): string => `${AUTOMATION}/jobs/${id}`,
  editJob: (id: string): string => `${AUTOMATION}/jobs/${id}/edit`,
  history: `${AUTOMATION}/history`,
  run: (id: string): string => `${AUTOMATION}/runs/${id}`,
  chat: "/chat",
  conversation: (id: string): string => `/chat/${id}`,
  alerts: "/alerts",
  models: "/settings/models",
  channels: "/settings/channels",
  skills: "/settings/skills",
  projects: "/settings/projects",
  project: (id: string, folder?: string): string =>
    `/settings/projects/${id}${folder ? `?folder=${encodeURIComponent(folder)}` : ""}`,
  users: "/settings/users",
  user: (id: string): string => `/settings/users/${id}`,
  plugins: "/settings/plugins",
  plugin: (id: string): string => `/settings/plugins/${id}`,
  usage: "/settings/usage",
  audit: "/settings/audit",
  status: "/settings/status",
  general: "/settings/general",
  account: "/settings/account",
};
