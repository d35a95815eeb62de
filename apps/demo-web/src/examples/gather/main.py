import asyncio

# The tools are TypeScript functions: see host.ts.
# Misspell an argument, and the checker marks it as you type.
cities = find_cities(region="Europe")
print(f"Checking {len(cities)} cities at once...")


async def plan(city):
    sky, fare = await asyncio.gather(get_weather(city), get_fare(city))
    print(f"  {city}: {sky['celsius']}°C, {sky['outlook']}, £{fare:.0f}")
    return {"city": city, "fare": fare, **sky}


trips = await asyncio.gather(*[plan(city) for city in cities])
sunny = [trip for trip in trips if trip["outlook"] == "sunny"]

# The last expression is the result.
min(sunny, key=lambda trip: trip["fare"])
