import { type FileSystem, hostFunction, MontyRuntime } from 'monty-sdk';
import * as z from 'zod';
import { latency } from '../latency.ts';
import { CITIES, cityNamed } from './cities.ts';

// One declaration gives the Python function, its validation,
// its type stub, its prompt text and its tool schema.
const getWeather = hostFunction({
  name: 'get_weather',
  description: "Tomorrow's forecast for a city.",
  input: z.object({ city: z.string() }),
  output: z.object({
    celsius: z.int(),
    outlook: z.enum(['sunny', 'cloudy', 'rain']),
  }),
  awaitable: true,
  handler: async ({ city }, { signal }) => {
    const { celsius, outlook, delayMs } = cityNamed(city);
    await latency(delayMs, signal);
    return { celsius, outlook };
  },
});

const getFare = hostFunction({
  name: 'get_fare',
  description: 'The cheapest flight to a city, in pounds.',
  input: z.object({ city: z.string() }),
  output: z.number(),
  awaitable: true,
  handler: async ({ city }, { signal }) => {
    const { fare, delayMs } = cityNamed(city);
    await latency(delayMs * 0.7, signal);
    return fare;
  },
});

const findCities = hostFunction({
  name: 'find_cities',
  description: 'The cities that we fly to.',
  input: z.object({ region: z.enum(['Europe', 'Asia']) }),
  output: z.array(z.string()),
  handler: async ({ region }, { signal }) => {
    await latency(150, signal);
    return CITIES.filter((city) => city.region === region).map(({ name }) => name);
  },
});

export function createRuntime(fs: FileSystem): MontyRuntime {
  return new MontyRuntime({
    functions: [findCities, getWeather, getFare],
    os: { fs },
    typeCheck: true,
  });
}
