-- Counts the jobs that a provider's removal would leave with no model.
CREATE INDEX jobs_by_model ON jobs (model, "ownerId") WHERE prompt IS NOT NULL;
