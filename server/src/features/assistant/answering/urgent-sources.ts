import type { Source, UrgentTopic } from './types';

const medlinePlus = (topic: string): Source => ({
  title: `MedlinePlus: ${topic}`,
  url: 'https://medlineplus.gov/',
});

const SIGHT_ADVICE: Source = {
  title: 'Sight Advice FAQ',
  url: 'https://www.sightadvicefaq.org.uk/your-eyes/looking-after-eyes/vision-change',
};

const DURHAM: Source = {
  title: 'Durham Student Health',
  url: 'https://durhamstudenthealth.co.uk/eye-problems/',
};

/** What each `assistant.reply.urgent.*` message rests on. */
export const URGENT_SOURCES: Record<UrgentTopic, Source[]> = {
  selfHarm: [medlinePlus('Suicide'), medlinePlus('Self-harm')],
  chemical: [
    {
      title: 'Mayo Clinic',
      url: 'https://www.mayoclinic.org/first-aid/first-aid-eye-emergency/basics/ART-20056647',
    },
    { title: 'Poison Control', url: 'https://www.poison.org/tips/splashed-something-in-your-eye' },
  ],
  injury: [
    SIGHT_ADVICE,
    {
      title: 'Abhishek Nethradhama',
      url: 'https://www.abhisheknethradhama.com/first-aid-for-eye-emergencies.php',
    },
  ],
  sightLoss: [SIGHT_ADVICE, DURHAM],
  detachment: [medlinePlus('Retinal detachment')],
  painfulEye: [SIGHT_ADVICE, DURHAM],
  otherEmergency: [],
};
