//! The sound of dice on a table, made here and not recorded.

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext};

const RATE: f32 = 44_100.0;
/// A knock is three tones that die away: the table's, and two of the die's own. Each is given as
/// 2·cos(2π·frequency / RATE), the share of its amplitude that a sample keeps, and its first sample.
const TONES: [(f32, f32, f32); 3] = [
    (1.996_421, 0.997, 0.012),
    (1.906_6, 0.992, 0.09),
    (1.723_1, 0.986, 0.1),
];
const SAMPLES: usize = 2600;

pub(crate) struct Sound {
    context: AudioContext,
    knock: AudioBuffer,
}

impl Sound {
    /// Call it during a tap, or browsers keep it silent.
    pub(crate) fn new() -> Result<Sound, JsValue> {
        let mut samples = vec![0.0; SAMPLES];
        for (turn, keep, first) in TONES {
            let (mut now, mut before) = (first, 0.0);
            for sample in &mut samples {
                *sample += now;
                (now, before) = (turn * keep * now - keep * keep * before, now);
            }
        }
        let context = AudioContext::new()?;
        let knock = context.create_buffer(1, SAMPLES as u32, RATE)?;
        knock.copy_to_channel(&samples, 0)?;
        Ok(Sound { context, knock })
    }

    /// iOS suspends sound whenever the page has been out of sight. Call this during a tap too.
    pub(crate) fn resume(&self) {
        crate::script::call_and_forget(&self.context, "resume", &js_sys::Array::new());
    }

    /// A knock after each of these delays, in seconds, at a volume from 0 to 1, and no two quite alike.
    pub(crate) fn play(&self, delays: &[f64], volume: f32) -> Result<(), JsValue> {
        let gain = self.context.create_gain()?;
        gain.gain().set_value(volume);
        gain.connect_with_audio_node(&self.context.destination())?;
        for delay in delays {
            let source = self.context.create_buffer_source()?;
            source.set_buffer(Some(&self.knock));
            source
                .playback_rate()
                .set_value(0.8 + 0.45 * js_sys::Math::random() as f32);
            source.connect_with_audio_node(&gain)?;
            source.start_with_when(self.context.current_time() + delay)?;
        }
        Ok(())
    }
}
