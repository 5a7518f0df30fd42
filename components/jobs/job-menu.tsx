import { Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { paths } from "@/components/shell/paths";
import { Menu, MenuItem } from "@/components/ui/menu";
import { actionsFor, lackOfControl } from "./actions";
import type { Job } from "./job";
import { useJobAction } from "./use-job-action";

interface JobMenuProps {
  job: Job;
  onDelete: () => void;
  /** Items that only this place offers. */
  children?: ReactNode;
}

export function JobMenu({ job, onDelete, children }: JobMenuProps): ReactNode {
  const me = useMe();
  const router = useRouter();
  const { mutate } = useJobAction();
  const lack = lackOfControl(job, me);
  return (
    <Menu label={`Actions for ${job.name}`}>
      {actionsFor(job).map((action) => (
        <MenuItem
          key={action.label}
          icon={<action.icon />}
          unavailable={action.obstacle?.(job, me)}
          onSelect={() => mutate({ action, jobs: [job] })}
        >
          {action.label}
        </MenuItem>
      ))}
      <MenuItem icon={<Pencil />} unavailable={lack} onSelect={() => router.push(paths.editJob(job.id))}>
        Edit
      </MenuItem>
      {children}
      <MenuItem danger icon={<Trash2 />} unavailable={lack} onSelect={onDelete}>
        Delete
      </MenuItem>
    </Menu>
  );
}
