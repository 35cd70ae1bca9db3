import { existsSync, rmSync, writeFileSync } from "node:fs";

/** Cron starts this on two machines that share a disk. The lock makes sure that only one of them sends the reminders. */
export async function remindOnce(lockFile, sendReminders) {
  if (existsSync(lockFile)) return false;
  writeFileSync(lockFile, "");
  try {
    await sendReminders();
    return true;
  } catch (error) {
    rmSync(lockFile);
    throw error;
  }
}
