import { memo, type ReactNode } from "react";
import { OutsideLink } from "./outside-link";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

/** Not a real heading: a model's outline would break the page's own. */
function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="text-[0.9375rem] font-semibold">{children}</p>;
}

const COMPONENTS: Components = {
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, Heading])),
  a: OutsideLink,
  // Bullets and bars go to the side at which the text starts.
  ul: ({ children }) => <ul dir="auto">{children}</ul>,
  ol: ({ start, children }) => (
    <ol dir="auto" start={start}>
      {children}
    </ol>
  ),
  blockquote: ({ children }) => <blockquote dir="auto">{children}</blockquote>,
  // Loading an image would send its address, and whatever a model hid in it, to a stranger.
  img: ({ alt }) => <span className="text-muted-foreground">[Image{alt ? `: ${alt}` : ""}]</span>,
  input: ({ checked }) => <span>{checked ? "☑" : "☐"}</span>,
  table: ({ children }) => (
    <div dir="auto" tabIndex={0} className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
};

/** For text that cannot be trusted: HTML stays text, and nothing is fetched. */
export const Markdown = memo(function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
});
