import { memoryStore } from '@monty-sdk/runtime';
import { describeStore } from './contract.ts';

describeStore('memoryStore', () => {
  const store = memoryStore();
  return [store, store];
});
