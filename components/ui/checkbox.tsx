import { useId, type ComponentProps, type ReactNode } from "react";
import { cn } from "./cn";

export function Checkbox({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input type="checkbox" className={cn("size-4 shrink-0 accent-brand", className)} {...props} />;
}

interface CheckboxFieldProps extends ComponentProps<"input"> {
  label: string;
  help?: ReactNode;
}

export function CheckboxField({ label, help, ...props }: CheckboxFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex gap-2.5 has-disabled:text-muted-foreground">
      <Checkbox id={id} aria-describedby={help ? `${id}-help` : undefined} className="mt-0.5" {...props} />
      <div className="min-w-0">
        <label htmlFor={id} className="font-medium wrap-anywhere">
          <bdi>{label}</bdi>
        </label>
        {help && (
          <p id={`${id}-help`} className="text-xs text-muted-foreground">
            {help}
          </p>
        )}
      </div>
    </div>
  );
}
