import { useEffect, useRef } from 'react';

const NEAR_PX = 60;

/** Keeps a scrolling box at its end as its content grows, until the reader scrolls up or opens something. */
export function useStickToEnd() {
  const ref = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);

  useEffect(() => {
    const box = ref.current as HTMLDivElement;
    const listening = new AbortController();
    let top = 0;
    const onScroll = () => {
      if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_PX) stuck.current = true;
      else if (box.scrollTop < top) stuck.current = false;
      top = box.scrollTop;
    };
    const onClick = ({ target }: Event) => {
      if ((target as Element).closest('[aria-expanded=false]')) stuck.current = false;
    };
    box.addEventListener('scroll', onScroll, listening);
    box.addEventListener('click', onClick, listening);
    const observer = new ResizeObserver(() => stuck.current && box.scrollTo(0, box.scrollHeight));
    observer.observe(box.firstElementChild as Element);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);

  const stick = () => {
    stuck.current = true;
  };
  return { ref, stick };
}
