export { MontyNative, type MontyNativeOptions } from './native/monty-native.ts';
