/** Wakes one sleeping loop. A ring while the loop is awake is kept for its next wait, so none is lost. */
export class Bell {
  private rung = false;
  private wake: (() => void) | null = null;

  get isRung(): boolean {
    return this.rung;
  }

  ring(): void {
    this.rung = true;
    this.wake?.();
  }

  /** Whether it rang. */
  async wait(atMostMs?: number): Promise<boolean> {
    if (!this.rung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (atMostMs !== undefined) timer = setTimeout(resolve, atMostMs);
      });
      clearTimeout(timer);
      this.wake = null;
    }
    const { rung } = this;
    this.rung = false;
    return rung;
  }
}
