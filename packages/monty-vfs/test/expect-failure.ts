import { FsError } from '@monty-sdk/vfs';
import { expect } from 'vitest';

export async function expectFailure(operation: Promise<unknown>, code: string) {
  const error = await operation.then(
    () => 'no failure',
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(FsError);
  expect(error).toMatchObject({ code });
  return error as FsError;
}
