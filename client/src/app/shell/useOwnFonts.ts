import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { hasDeviceFonts, setDeviceFonts } from '../../boot/late-fonts';

/** Changes to our fonts when she leaves her first page. Back finds that page as it was, and so her place in it. */
export function useOwnFonts(): void {
  const { pathname } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const first = useRef<{ pathname: string; hadDeviceFonts: boolean }>(null);
  const shown = useRef(pathname);

  useLayoutEffect(() => {
    first.current ??= { pathname, hadDeviceFonts: hasDeviceFonts() };
    if (shown.current === pathname) return;
    shown.current = pathname;
    setDeviceFonts(first.current.hadDeviceFonts && isReturn && pathname === first.current.pathname);
  }, [pathname, isReturn]);
}
