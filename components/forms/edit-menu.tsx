import { Pencil, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Menu, MenuItem } from "@/components/ui/menu";
import { ConfirmDialog } from "./confirm-dialog";

type Opens = (close: () => void) => ReactNode;

interface EditMenuProps {
  name: string;
  edit: Opens;
  /** What to warn of and then do, or a dialog that asks more. */
  remove: { warning: string; act: () => Promise<unknown> } | Opens;
  /** Why this person may do neither. */
  lack?: string;
  /** More items, between the two. */
  children?: ReactNode;
}

/** A thing's menu of Edit and Remove, with their dialogs. */
export function EditMenu({ name, edit, remove, lack, children }: EditMenuProps): ReactNode {
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Menu label={`Actions for ${name}`}>
        <MenuItem icon={<Pencil />} unavailable={lack} onSelect={() => setDialog("edit")}>
          Edit
        </MenuItem>
        {children}
        <MenuItem danger icon={<Trash2 />} unavailable={lack} onSelect={() => setDialog("remove")}>
          Remove
        </MenuItem>
      </Menu>
      {dialog === "edit" && edit(close)}
      {dialog === "remove" &&
        (typeof remove === "function" ? (
          remove(close)
        ) : (
          <ConfirmDialog
            title={
              <>
                Remove <bdi>{name}</bdi>?
              </>
            }
            description={remove.warning}
            confirm="Remove"
            act={remove.act}
            onClose={close}
          />
        ))}
    </>
  );
}
