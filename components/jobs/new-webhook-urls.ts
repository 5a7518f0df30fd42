/** By job: the URL that saving has just given, on its way from the form to the job's page. It is never stored. */
export const newWebhookUrls = new Map<string, string>();
