//! The phone: its screen, speaker, motor and motion sensor, and installing the app on it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Date, Function};
use splatter_ui::{Cue, Device, Installation, Pending, Roller, Sense};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Window;

use crate::script::{call, function, listen, member};
use crate::shake::Shaking;
use crate::sound::Sound;

/// Dice that land closer together than this make one knock.
const KNOCK_GAP_MS: f64 = 35.0;

#[wasm_bindgen]
extern "C" {
    /// The service worker and the browser's offer to install, which `installer.js` looks after.
    pub type Installer;

    #[wasm_bindgen(method)]
    fn install(this: &Installer);

    #[wasm_bindgen(method)]
    fn update(this: &Installer);
}

pub(crate) struct Phone {
    window: Window,
    installer: Installer,
    /// By [`Sense`].
    is_on: [Cell<bool>; 4],
    /// The screen's wake lock, or `true` while one is being asked for.
    lock: Rc<RefCell<JsValue>>,
    sound: OnceCell<Option<Sound>>,
    last_knock: Cell<f64>,
    on_motion: OnceCell<Function>,
    may_feel_motion: Cell<bool>,
}

impl Phone {
    pub(crate) fn new(window: &Window, installer: Installer) -> Phone {
        Phone {
            window: window.clone(),
            installer,
            is_on: Default::default(),
            lock: Rc::default(),
            sound: OnceCell::new(),
            last_knock: Cell::new(0.0),
            on_motion: OnceCell::new(),
            may_feel_motion: Cell::new(false),
        }
    }

    /// Tells `roller` of shakes and of the installation from now on.
    pub(crate) fn serve(self: Rc<Self>, roller: &Rc<Roller>) {
        let (phone, told) = (self.clone(), roller.clone());
        let tell = move |_| told.set_installation(phone.installation());
        tell(JsValue::NULL);
        listen(self.installer.unchecked_ref(), "change", Box::new(tell));

        let (shaking, shaken) = (RefCell::new(Shaking::default()), roller.clone());
        let feel = move |event: JsValue| {
            let reading = member(&event, "accelerationIncludingGravity");
            let axes = ["x", "y", "z"].map(|axis| member(&reading, axis).as_f64().unwrap_or(0.0));
            if shaking.borrow_mut().feel(axes, Date::now()) {
                shaken.shake();
            }
        };
        self.on_motion.get_or_init(|| function(Box::new(feel)));
        self.switch(Sense::Shake, self.is_on(Sense::Shake));

        let phone = self.clone();
        listen(&self.window, "click", Box::new(move |_| phone.tapped()));
        // The lock goes whenever the page is out of sight.
        let phone = self.clone();
        listen(
            &self.window,
            "visibilitychange",
            Box::new(move |_| phone.hold_screen()),
        );
    }

    fn is_on(&self, sense: Sense) -> bool {
        self.is_on[sense as usize].get()
    }

    fn navigator(&self, name: &str) -> JsValue {
        member(&self.window.navigator(), name)
    }

    fn installation(&self) -> Installation {
        let holds = |name| member(&self.installer, name).is_truthy();
        Installation {
            is_offered: holds("offer"),
            // Only Apple's browsers have `standalone`, and a Mac has no touch screen.
            is_by_hand: self.navigator("standalone") == false && self.has_touch(),
            works_offline: holds("worksOffline"),
            has_update: holds("hasUpdate"),
        }
    }

    fn has_touch(&self) -> bool {
        self.navigator("maxTouchPoints").is_truthy()
    }

    /// Browsers grant these only during a tap, and iOS only until the page is closed.
    fn tapped(&self) {
        self.hold_screen();
        if self.is_on(Sense::Sound) {
            self.wake_sound();
        }
        if self.is_on(Sense::Shake) && !self.may_feel_motion.get() {
            drop(self.permit(Sense::Shake));
        }
    }

    fn wake_sound(&self) -> bool {
        self.sound
            .get_or_init(|| Sound::new().ok())
            .as_ref()
            .map(Sound::wake)
            .is_some()
    }

    fn hold_screen(&self) {
        let held = self.lock.borrow().clone();
        if !self.is_on(Sense::Awake) || (held.is_truthy() && !member(&held, "released").is_truthy())
        {
            return;
        }
        let (lock, asking) = (
            self.lock.clone(),
            call(
                &self.navigator("wakeLock"),
                "request",
                &Array::of1(&"screen".into()),
            ),
        );
        lock.replace(JsValue::TRUE);
        spawn_local(async move {
            let granted = asking.await.unwrap_or_default();
            // It may have been switched off meanwhile.
            if *lock.borrow() == true {
                drop(lock.replace(granted))
            } else {
                release(&granted)
            }
        });
    }
}

fn release(lock: &JsValue) {
    drop(call(lock, "release", &Array::new()));
}

impl Device for Phone {
    fn has(&self, sense: Sense) -> bool {
        // Desktop browsers have the last two interfaces, with nothing behind them.
        match sense {
            Sense::Awake => self.navigator("wakeLock").is_truthy(),
            Sense::Sound => member(&self.window, "AudioContext").is_truthy(),
            Sense::Vibration => self.navigator("vibrate").is_truthy() && self.has_touch(),
            Sense::Shake => {
                member(&self.window, "DeviceMotionEvent").is_truthy() && self.has_touch()
            }
        }
    }

    fn switch(&self, sense: Sense, on: bool) {
        self.is_on[sense as usize].set(on);
        match (sense, self.on_motion.get()) {
            (Sense::Awake, _) if !on => release(&self.lock.take()),
            (Sense::Shake, Some(feel)) if on => {
                drop(
                    self.window
                        .add_event_listener_with_callback("devicemotion", feel),
                );
            }
            (Sense::Shake, Some(feel)) => {
                drop(
                    self.window
                        .remove_event_listener_with_callback("devicemotion", feel),
                );
            }
            _ => {}
        }
    }

    fn permit(&self, sense: Sense) -> Pending<bool> {
        let motion = member(&self.window, "DeviceMotionEvent");
        if sense == Sense::Shake && member(&motion, "requestPermission").is_truthy() {
            self.may_feel_motion.set(true);
            let asking = call(&motion, "requestPermission", &Array::new());
            return Box::pin(async { asking.await.is_some_and(|answer| answer == "granted") });
        }
        if sense == Sense::Awake {
            self.switch(sense, true);
            self.hold_screen();
        }
        let is_ready = sense != Sense::Sound || self.wake_sound();
        Box::pin(async move { is_ready })
    }

    fn cue(&self, cue: Cue) {
        if cue == Cue::Land && Date::now() - self.last_knock.get() < KNOCK_GAP_MS {
            return;
        }
        self.last_knock.set(Date::now());
        let (knocks, buzz_ms): (&[f64], u32) = match cue {
            Cue::Throw => (&[0.0, 0.04, 0.19, 0.24, 0.33, 0.43], 30),
            Cue::Land => (&[0.0], 8),
        };
        if let Some(Some(sound)) = self.sound.get().filter(|_| self.is_on(Sense::Sound)) {
            let _ = sound.play(knocks);
        }
        if self.is_on(Sense::Vibration) {
            drop(call(
                &self.window.navigator(),
                "vibrate",
                &Array::of1(&buzz_ms.into()),
            ));
        }
    }

    fn set_language(&self, language: &str) {
        self.window
            .document()
            .and_then(|page| page.document_element())
            .map(|root| root.set_attribute("lang", language));
    }

    fn install(&self) {
        self.installer.install();
    }

    fn update(&self) {
        self.installer.update();
    }
}
