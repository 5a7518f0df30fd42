import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Appearance } from "@/components/account/appearance";
import { LinkedChats } from "@/components/account/linked-chats";
import { Notifications } from "@/components/account/notifications";
import { Profile } from "@/components/account/profile";
import { SignInDetails } from "@/components/account/sign-in-details";
import { Tokens } from "@/components/account/tokens";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "My account" };

export default function Page(): ReactNode {
  return (
    <NarrowPage>
      <PageHeader title="My account" description="Your profile, chats, alerts, password, tokens and theme." />
      <Profile />
      <LinkedChats />
      <Notifications />
      <SignInDetails />
      <Tokens />
      <Appearance />
    </NarrowPage>
  );
}
