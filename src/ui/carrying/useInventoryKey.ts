import { useControls, useMenus } from '../Menus';

/** The key that opens the inventory goes straight back to the game, from however deep. */
export function useInventoryKey(): void {
  const menus = useMenus();
  useControls((control) => {
    if (control === 'inventory') menus.close();
    return control === 'inventory';
  });
}
