// The worker that reads and writes files. The page doesn't start it until a file needs it.
import { replicaJobs } from "../replica.js";
import { serve } from "../serve.js";
import { read } from "./read.js";
import { write } from "./write.js";

const jobs = { ...replicaJobs, read, write };

/** What this worker can be asked. */
export type FileJobs = typeof jobs;

serve(jobs);
