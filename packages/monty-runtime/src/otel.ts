export { instrument, type InstrumentOptions } from './tracing/instrument.ts';
