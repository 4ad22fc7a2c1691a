// tsc must accept this.
import { InMemoryCache } from "@apollo/client";
import { apolloCacheConfig } from "@linkboy/sdk";

new InMemoryCache(apolloCacheConfig);
