import { createAgent } from "./agents/create";
import { getAgent } from "./agents/get";
import { listAgents } from "./agents/list";
import { removeAgent } from "./agents/remove";
import { listOwnTools } from "./agents/tools";
import { updateAgent } from "./agents/update";
import { listAlerts } from "./alerts/list";
import { markAlertsRead } from "./alerts/mark-read";
import { decideApproval } from "./approvals/decide";
import { getApproval } from "./approvals/get";
import { listApprovals } from "./approvals/list";
import { listAudit } from "./audit/list";
import { getCalendar } from "./calendar/get";
import { findChats } from "./channels/chats";
import { confirmChannel } from "./channels/confirm";
import { createChannel } from "./channels/create";
import { getChannel } from "./channels/get";
import { listChannelKinds } from "./channels/kinds";
import { listChannels } from "./channels/list";
import { getListener } from "./channels/listener";
import { removeChannel } from "./channels/remove";
import { resendOnChannel } from "./channels/resend";
import { testChannel } from "./channels/test";
import { listUndelivered } from "./channels/undelivered";
import { updateChannel } from "./channels/update";
import { createConversation } from "./conversations/create";
import { followTurns } from "./conversations/follow";
import { getConversation } from "./conversations/get";
import { listConversations } from "./conversations/list";
import { markConversationRead } from "./conversations/mark-read";
import { listMessages } from "./conversations/messages";
import { removeConversation } from "./conversations/remove";
import { sendMessage, startTurn } from "./conversations/send";
import { stopAnswering } from "./conversations/stop";
import { updateConversation } from "./conversations/update";
import { resendDelivery } from "./deliveries/resend";
import { cancelDryRun } from "./dry-runs/cancel";
import { createDryRun } from "./dry-runs/create";
import { getDryRun } from "./dry-runs/get";
import { acceptJob } from "./handovers/accept";
import { listHandovers } from "./handovers/list";
import { offerJob } from "./handovers/offer";
import { listRecipients } from "./handovers/recipients";
import { withdrawOffer } from "./handovers/withdraw";
import { createHolidays } from "./holidays/create";
import { getHolidays } from "./holidays/get";
import { updateHolidays } from "./holidays/update";
import { importJobs, planImport } from "./imports/import";
import { applyDefinitions, planDefinitions } from "./job-definitions/apply";
import { listDefinitions } from "./job-definitions/list";
import { releaseInstance } from "./instance/release";
import { instanceStatus } from "./instance/status";
import { readHolidays } from "./holidays/ics";
import { listHolidays } from "./holidays/list";
import { removeHolidays } from "./holidays/remove";
import { createJob } from "./jobs/create";
import { getJob } from "./jobs/get";
import { listJobs } from "./jobs/list";
import { removeJob } from "./jobs/remove";
import { runJob } from "./jobs/run";
import { updateJob } from "./jobs/update";
import { createMcpServer } from "./mcp-servers/create";
import { getMcpServer } from "./mcp-servers/get";
import { testMcpServer, thenTested } from "./mcp-servers/test";
import { updateMcpServer } from "./mcp-servers/update";
import { rotateWebhook } from "./jobs/webhook";
import { createLinkCode } from "./linked-chats/issue-code";
import { listLinkedChats } from "./linked-chats/list";
import { changeSignIn } from "./me/change-sign-in";
import { getMe } from "./me/get";
import { updateMe } from "./me/update";
import { getMemory } from "./memory/get";
import { setMemory } from "./memory/set";
import { inspectPasswordLink } from "./password-links/inspect";
import { redeemPasswordLink } from "./password-links/redeem";
import { installPlugin } from "./plugins/install";
import { listPlugins } from "./plugins/list";
import { uninstallPlugin } from "./plugins/uninstall";
import { updatePlugin } from "./plugins/update";
import { downloadFile } from "./project-files/download";
import { listFiles } from "./project-files/list";
import { readFile } from "./project-files/read";
import { deleteFile } from "./project-files/remove";
import { uploadFile } from "./project-files/write";
import { createProject } from "./projects/create";
import { getProject } from "./projects/get";
import { listProjects } from "./projects/list";
import { addMember, listCandidates, removeMember } from "./projects/members";
import { removeProject } from "./projects/remove";
import { getSandbox } from "./projects/sandbox";
import { updateProject } from "./projects/update";
import { createProvider } from "./providers/create";
import { discoverModels } from "./providers/discover";
import { getProvider } from "./providers/get";
import { providerJobs } from "./providers/jobs";
import { listProviders } from "./providers/list";
import { listModelChoices } from "./providers/models";
import { removeProvider } from "./providers/remove";
import { testProvider } from "./providers/test";
import { updateProvider } from "./providers/update";
import { cancelRun } from "./runs/cancel";
import { getRun } from "./runs/get";
import { listRuns } from "./runs/list";
import { preview } from "./schedules/preview";
import { createSecret } from "./secrets/create";
import { getSecret } from "./secrets/get";
import { listSecrets } from "./secrets/list";
import { listJobSecrets } from "./secrets/of-job";
import { removeSecret } from "./secrets/remove";
import { resumeSecret } from "./secrets/resume";
import { updateSecret } from "./secrets/update";
import { getSettings } from "./settings/get";
import { getHeartbeat } from "./settings/heartbeat";
import { updateSettings } from "./settings/update";
import { createOwner } from "./setup/create-owner";
import { setupStatus } from "./setup/status";
import { createSkill } from "./skills/create";
import { getSkill } from "./skills/get";
import { listSkills } from "./skills/list";
import { removeSkill } from "./skills/remove";
import { updateSkill } from "./skills/update";
import { createFromTemplate } from "./templates/create-job";
import { listTemplates } from "./templates/list";
import { createToken } from "./tokens/create";
import { listTokens } from "./tokens/list";
import { revokeToken } from "./tokens/revoke";
import { estimateCost } from "./usage/estimate";
import { exportUsage } from "./usage/export";
import { getUsage } from "./usage/get";
import { getJobUsage } from "./usage/of-job";
import { createUser } from "./users/create";
import { getUser } from "./users/get";
import { grantPlugin, revokePlugin } from "./users/grant";
import { listUsers } from "./users/list";
import { makeOwner } from "./users/make-owner";
import { reinviteUser } from "./users/reinvite";
import { removeUser } from "./users/remove";
import { updateUser } from "./users/update";
import { testWatch, testWatchOfJob } from "./watches/test";
import { getWebSearch } from "./web-search/get";
import { setWebSearch } from "./web-search/set";
import { testWebSearch } from "./web-search/test";

/** Every operation. REST, its OpenAPI document and the pages' typed client are made from this. */
export const router = {
  setup: { status: setupStatus, createOwner },
  instance: { status: instanceStatus, release: releaseInstance },
  me: { get: getMe, update: updateMe, changeSignIn },
  linkedChats: { list: listLinkedChats, issueCode: createLinkCode },
  tokens: { list: listTokens, create: createToken, revoke: revokeToken },
  settings: { get: getSettings, update: updateSettings, heartbeat: getHeartbeat },
  webSearch: { get: getWebSearch, set: setWebSearch, test: testWebSearch },
  imports: { plan: planImport, create: importJobs },
  jobDefinitions: { list: listDefinitions, plan: planDefinitions, apply: applyDefinitions },
  schedules: { preview },
  calendar: { get: getCalendar },
  holidays: {
    list: listHolidays,
    get: getHolidays,
    create: createHolidays,
    update: updateHolidays,
    remove: removeHolidays,
    read: readHolidays,
  },
  jobs: {
    list: listJobs,
    get: getJob,
    create: createJob,
    update: updateJob,
    remove: removeJob,
    run: runJob,
    rotateWebhook,
  },
  templates: { list: listTemplates, createJob: createFromTemplate },
  memory: { get: getMemory, set: setMemory },
  watches: { test: testWatch, testOfJob: testWatchOfJob },
  runs: { list: listRuns, get: getRun, cancel: cancelRun },
  dryRuns: { create: createDryRun, get: getDryRun, cancel: cancelDryRun },
  deliveries: { resend: resendDelivery },
  usage: { get: getUsage, export: exportUsage, ofJob: getJobUsage, estimate: estimateCost },
  providers: {
    list: listProviders,
    get: getProvider,
    models: listModelChoices,
    create: createProvider,
    update: updateProvider,
    remove: removeProvider,
    jobs: providerJobs,
    test: testProvider,
    discover: discoverModels,
  },
  channels: {
    list: listChannels,
    kinds: listChannelKinds,
    get: getChannel,
    listener: getListener,
    create: createChannel,
    update: updateChannel,
    remove: removeChannel,
    test: testChannel,
    confirm: confirmChannel,
    chats: findChats,
    undelivered: listUndelivered,
    resend: resendOnChannel,
  },
  projects: {
    list: listProjects,
    get: getProject,
    create: createProject,
    update: updateProject,
    remove: removeProject,
    candidates: listCandidates,
    addMember,
    removeMember,
    sandbox: getSandbox,
  },
  projectFiles: {
    list: listFiles,
    read: readFile,
    download: downloadFile,
    write: uploadFile,
    remove: deleteFile,
  },
  conversations: {
    list: listConversations,
    get: getConversation,
    create: createConversation,
    update: updateConversation,
    remove: removeConversation,
    messages: listMessages,
    send: sendMessage,
    startTurn,
    follow: followTurns,
    stop: stopAnswering,
    markRead: markConversationRead,
  },
  skills: { list: listSkills, get: getSkill, create: createSkill, update: updateSkill, remove: removeSkill },
  agents: {
    list: listAgents,
    get: getAgent,
    create: createAgent,
    update: updateAgent,
    remove: removeAgent,
    tools: listOwnTools,
  },
  approvals: { list: listApprovals, get: getApproval, decide: decideApproval },
  alerts: { list: listAlerts, markRead: markAlertsRead },
  secrets: {
    list: listSecrets,
    get: getSecret,
    ofJob: listJobSecrets,
    create: createSecret,
    update: updateSecret,
    resume: resumeSecret,
    remove: removeSecret,
  },
  users: {
    list: listUsers,
    get: getUser,
    create: createUser,
    update: updateUser,
    remove: removeUser,
    reinvite: reinviteUser,
    grant: grantPlugin,
    revoke: revokePlugin,
    makeOwner,
  },
  passwordLinks: { inspect: inspectPasswordLink, redeem: redeemPasswordLink },
  plugins: { list: listPlugins, install: installPlugin, update: updatePlugin, uninstall: uninstallPlugin },
  mcpServers: {
    get: getMcpServer,
    ...thenTested.router({ create: createMcpServer, update: updateMcpServer }),
    test: testMcpServer,
  },
  handovers: {
    recipients: listRecipients,
    list: listHandovers,
    offer: offerJob,
    accept: acceptJob,
    withdraw: withdrawOffer,
  },
  audit: { list: listAudit },
};

export type Router = typeof router;
