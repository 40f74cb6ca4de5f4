import { getContrastRatio } from '@mui/material/styles';
import { PALETTES } from './palettes';

const BACKGROUNDS = ['page', 'surface', 'raised'];
const NEEDED = { text: 7, muted: 7, accent: 7, calm: 7, danger: 7, success: 7, border: 3 };

it.each(Object.entries(PALETTES))(
  'the %s theme has text at 7:1 and borders at 3:1',
  (_name, palette) => {
    const tooFaint = Object.entries(NEEDED).flatMap(([ink, ratio]) =>
      BACKGROUNDS.filter((ground) => getContrastRatio(palette[ink], palette[ground]) < ratio).map(
        (ground) => `${ink} on ${ground}`,
      ),
    );
    expect(tooFaint).toEqual([]);
  },
);
