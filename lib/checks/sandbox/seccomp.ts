import { constants } from "node:os";

const { ENOSYS, EOPNOTSUPP, EPERM } = constants.errno;

/** Each call's number on x64, and on arm64. */
type Numbers = [number, number];

/** Answered as if the kernel lacked them, which programs know how to do without. */
const ABSENT: Record<string, Numbers> = {
  // These hold memory that belongs to no process, where the watchdog would not see it.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  // A filter cannot read the arguments of these.
  clone3: [435, 435],
  io_uring_setup: [425, 425],
  // No namespace covers these.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  ptrace: [101, 117],
};
const UNSHARE: Numbers = [272, 97];
const CLONE: Numbers = [56, 220];
const SOCKET: Numbers = [41, 198];
const FALLOCATE: Numbers = [285, 47];

const CLONE_NEWUSER = 0x1000_0000;
const AF_VSOCK = 40;
const X32_CALLS = 0x4000_0000;

// Classic BPF over `struct seccomp_data`. A jump names how many instructions it passes over.
type Instruction = [code: number, ifTrue: number, ifFalse: number, operand: number];
const [LOAD, EQUALS, AT_LEAST, HAS_BITS, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
const [CALL, ARCHITECTURE, FIRST_ARGUMENT] = [0, 4, 16];
const ALLOW: Instruction = [RETURN, 0, 0, 0x7fff_0000];

function fail(errno: number): Instruction {
  return [RETURN, 0, 0, 0x0005_0000 | errno];
}

export const FILTERED_ARCHITECTURES = ["x64", "arm64"];

/** The system calls that a sandbox may not make, as the program that bubblewrap's `--seccomp` takes. */
export function seccompFilter(): Buffer {
  const [column, architecture] =
    process.arch === "x64" ? ([0, 0xc000_003e] as const) : ([1, 0xc000_00b7] as const);
  const refuse = (call: Numbers, errno: number): Instruction[] => [[EQUALS, 0, 1, call[column]], fail(errno)];
  const refuseIf = (call: Numbers, test: number, argument: number): Instruction[] => [
    [EQUALS, 0, 4, call[column]],
    [LOAD, 0, 0, FIRST_ARGUMENT],
    [test, 0, 1, argument],
    fail(EPERM),
    ALLOW,
  ];
  const program: Instruction[] = [
    // The same calls have other numbers in the 32-bit interfaces.
    [LOAD, 0, 0, ARCHITECTURE],
    [EQUALS, 1, 0, architecture],
    fail(ENOSYS),
    [LOAD, 0, 0, CALL],
    [AT_LEAST, 0, 1, X32_CALLS],
    fail(ENOSYS),
    ...Object.values(ABSENT).flatMap((call) => refuse(call, ENOSYS)),
    // It can take a whole disk at once, past the limit on a file's size.
    ...refuse(FALLOCATE, EOPNOTSUPP),
    // In a user namespace of its own a command could mount memory without limit.
    ...refuseIf(UNSHARE, HAS_BITS, CLONE_NEWUSER),
    ...refuseIf(CLONE, HAS_BITS, CLONE_NEWUSER),
    // It reaches a virtual machine's host from any network namespace.
    ...refuseIf(SOCKET, EQUALS, AF_VSOCK),
    ALLOW,
  ];
  const words = program.flatMap(([code, ifTrue, ifFalse, operand]) => [
    code | (ifTrue << 16) | (ifFalse << 24),
    operand,
  ]);
  return Buffer.from(Uint32Array.from(words).buffer);
}
