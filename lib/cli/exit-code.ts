export const Exit = { fine: 0, broken: 1, unfinished: 2 } as const;

export type ExitCode = (typeof Exit)[keyof typeof Exit];
