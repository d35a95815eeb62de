import { PythonError } from 'monty-sdk';

interface City {
  name: string;
  region: string;
  celsius: number;
  outlook: 'sunny' | 'cloudy' | 'rain';
  fare: number;
  /** How slow its pretend services are. */
  delayMs: number;
}

/** Made-up figures. */
export const CITIES: readonly City[] = [
  { name: 'Lisbon', region: 'Europe', celsius: 24, outlook: 'sunny', fare: 89, delayMs: 420 },
  { name: 'Oslo', region: 'Europe', celsius: 9, outlook: 'rain', fare: 64, delayMs: 260 },
  { name: 'Athens', region: 'Europe', celsius: 28, outlook: 'sunny', fare: 132, delayMs: 540 },
  { name: 'Tokyo', region: 'Asia', celsius: 19, outlook: 'cloudy', fare: 640, delayMs: 480 },
  { name: 'Hanoi', region: 'Asia', celsius: 31, outlook: 'sunny', fare: 575, delayMs: 330 },
];

export function cityNamed(name: string): City {
  const city = CITIES.find((candidate) => candidate.name === name);
  if (!city) throw new PythonError('ValueError', `There is no data for ${name}.`);
  return city;
}
