import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { loadFailed } from "../model/notices.ts";

type Module<Props> = { default: ComponentType<Props>; load?: () => Promise<unknown> };

/**
 * A component that is fetched when it is first drawn, and is nothing until then. Its module may
 * export `load`, for its texts and styles. If it cannot be fetched, its `onClose` is called.
 */
export function lazy<Props extends object>(
  fetch: () => Promise<Module<Props>>,
  onFailure: (error: unknown) => void = loadFailed,
): ComponentType<Props> {
  const loaded = signal<Module<Props> | null>(null);
  const load = async () => {
    const module = await fetch();
    await module.load?.();
    loaded.value = module;
  };
  return function Lazy(props: Props & { onClose?: () => unknown }) {
    useEffect(() => {
      if (loaded.peek()) return;
      load().catch((error) => {
        onFailure(error);
        props.onClose?.();
      });
    }, []);
    const Loaded = loaded.value?.default;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
