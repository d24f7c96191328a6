//! The phone: its screen, speaker, motor and motion sensor, and installing the app on it.

use std::cell::{Cell, OnceCell, RefCell};
use std::future::ready;
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use js_sys::{Array, Date, Function};
use splatter_i18n::Locale;
use splatter_logbook::Settings;
use splatter_session::{DeviceFeature, Event, Feedback, Installation};
use splatter_ui::{Device, SessionHandle};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Window;

use crate::script::{call, call_and_forget, function, listen, member};
use crate::shake::ShakeDetector;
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

    #[wasm_bindgen(method, js_name = updateIfGone)]
    fn update_if_gone(this: &Installer);
}

pub(crate) struct Phone {
    window: Window,
    installer: Installer,
    /// Whether each [`DeviceFeature`] is on.
    switches: Cell<[bool; DeviceFeature::ALL.len()]>,
    /// The screen's wake lock, or `true` while one is being asked for.
    wake_lock: Rc<RefCell<JsValue>>,
    sound: OnceCell<Option<Sound>>,
    last_knock: Cell<f64>,
    on_motion: OnceCell<Function>,
    has_asked_for_motion: Cell<bool>,
}

/// Asks the browser not to evict what is stored. The future says whether it agrees.
pub(crate) fn request_persistence(window: &Window) -> LocalBoxFuture<'static, bool> {
    let request = call(
        &member(&window.navigator(), "storage"),
        "persist",
        &Array::new(),
    );
    Box::pin(async { request.await.is_some_and(|granted| granted.is_truthy()) })
}

impl Phone {
    pub(crate) fn new(window: &Window, installer: Installer) -> Phone {
        Phone {
            window: window.clone(),
            installer,
            switches: Cell::default(),
            wake_lock: Rc::default(),
            sound: OnceCell::new(),
            last_knock: Cell::new(0.0),
            on_motion: OnceCell::new(),
            has_asked_for_motion: Cell::new(false),
        }
    }

    /// Tells the session of shakes and of the installation from now on.
    pub(crate) fn report_to(self: Rc<Self>, session: SessionHandle) {
        let phone = self.clone();
        let report_installation =
            move |_| session.send(Event::SetInstallation(phone.installation()));
        report_installation(JsValue::NULL);
        listen(
            self.installer.unchecked_ref(),
            "change",
            Box::new(report_installation),
        );

        let detector = RefCell::new(ShakeDetector::default());
        let on_motion = move |event: JsValue| {
            let reading = member(&event, "accelerationIncludingGravity");
            let axes = ["x", "y", "z"].map(|axis| member(&reading, axis).as_f64().unwrap_or(0.0));
            if detector.borrow_mut().add(axes, Date::now()) {
                session.send(Event::Shake);
            }
        };
        self.on_motion.get_or_init(|| function(Box::new(on_motion)));
        self.listen_for_motion();

        let phone = self.clone();
        listen(&self.window, "click", Box::new(move |_| phone.on_tap()));
        // The lock goes whenever the page is out of sight.
        let phone = self.clone();
        listen(
            &self.window,
            "visibilitychange",
            Box::new(move |_| phone.keep_screen_on()),
        );
    }

    fn is_on(&self, feature: DeviceFeature) -> bool {
        self.switches.get()[feature as usize]
    }

    fn navigator(&self, name: &str) -> JsValue {
        member(&self.window.navigator(), name)
    }

    fn installation(&self) -> Installation {
        let flag = |name| member(&self.installer, name).is_truthy();
        Installation {
            is_offered: flag("offer"),
            // Only Apple's browsers have `standalone`, and a Mac has no touch screen.
            is_manual: self.navigator("standalone") == false && self.has_touch(),
            works_offline: flag("worksOffline"),
            has_update: flag("hasUpdate"),
        }
    }

    fn has_touch(&self) -> bool {
        self.navigator("maxTouchPoints").is_truthy()
    }

    /// Browsers grant these only during a tap, and iOS only until the page is closed.
    fn on_tap(&self) {
        self.keep_screen_on();
        if self.is_on(DeviceFeature::Sound) {
            self.resume_sound();
        }
        if self.is_on(DeviceFeature::Shake) && !self.has_asked_for_motion.get() {
            // The request has been made, whether or not its answer is awaited.
            drop(self.request_permission(DeviceFeature::Shake));
        }
    }

    fn listen_for_motion(&self) {
        let Some(listener) = self.on_motion.get() else {
            return;
        };
        let _ = if self.is_on(DeviceFeature::Shake) {
            self.window
                .add_event_listener_with_callback("devicemotion", listener)
        } else {
            self.window
                .remove_event_listener_with_callback("devicemotion", listener)
        };
    }

    /// Says whether there is sound.
    fn resume_sound(&self) -> bool {
        let sound = self.sound.get_or_init(|| Sound::new().ok());
        sound.as_ref().map(Sound::resume).is_some()
    }

    fn keep_screen_on(&self) {
        if self.is_on(DeviceFeature::WakeLock) {
            self.request_wake_lock();
        }
    }

    fn request_wake_lock(&self) {
        let held = self.wake_lock.borrow().clone();
        if held.is_truthy() && !member(&held, "released").is_truthy() {
            return;
        }
        let request = call(
            &self.navigator("wakeLock"),
            "request",
            &Array::of1(&"screen".into()),
        );
        let lock = self.wake_lock.clone();
        lock.replace(JsValue::TRUE);
        spawn_local(async move {
            let granted = request.await.unwrap_or_default();
            // It may have been switched off meanwhile.
            if *lock.borrow() == true {
                lock.replace(granted);
            } else {
                release(&granted);
            }
        });
    }
}

fn release(lock: &JsValue) {
    call_and_forget(lock, "release", &Array::new());
}

impl Device for Phone {
    fn has(&self, feature: DeviceFeature) -> bool {
        // Desktop browsers have the last two interfaces, with nothing behind them.
        match feature {
            DeviceFeature::WakeLock => self.navigator("wakeLock").is_truthy(),
            DeviceFeature::Sound => member(&self.window, "AudioContext").is_truthy(),
            DeviceFeature::Vibration => self.navigator("vibrate").is_truthy() && self.has_touch(),
            DeviceFeature::Shake => {
                member(&self.window, "DeviceMotionEvent").is_truthy() && self.has_touch()
            }
        }
    }

    fn apply(&self, settings: &Settings, locale: Locale) {
        self.switches
            .set(DeviceFeature::ALL.map(|feature| feature.is_on(settings)));
        if !self.is_on(DeviceFeature::WakeLock) {
            release(&self.wake_lock.take());
        }
        self.listen_for_motion();
        if let Some(root) = self
            .window
            .document()
            .and_then(|page| page.document_element())
        {
            let _ = root.set_attribute("lang", locale.tag);
        }
    }

    fn request_permission(&self, feature: DeviceFeature) -> LocalBoxFuture<'static, bool> {
        let motion = member(&self.window, "DeviceMotionEvent");
        let is_granted = match feature {
            DeviceFeature::Shake if member(&motion, "requestPermission").is_truthy() => {
                self.has_asked_for_motion.set(true);
                let request = call(&motion, "requestPermission", &Array::new());
                return Box::pin(async { request.await.is_some_and(|answer| answer == "granted") });
            }
            DeviceFeature::WakeLock => {
                self.request_wake_lock();
                true
            }
            DeviceFeature::Sound => self.resume_sound(),
            DeviceFeature::Shake | DeviceFeature::Vibration => true,
        };
        Box::pin(ready(is_granted))
    }

    fn request_persistence(&self) -> LocalBoxFuture<'static, bool> {
        request_persistence(&self.window)
    }

    fn feedback(&self, feedback: Feedback) {
        if feedback != Feedback::Throw && Date::now() - self.last_knock.get() < KNOCK_GAP_MS {
            return;
        }
        self.last_knock.set(Date::now());
        let (knocks, strength, buzz_ms): (&[f64], f32, u32) = match feedback {
            Feedback::Throw => (&[0.0, 0.04, 0.19, 0.24, 0.33, 0.43], 1.0, 30),
            Feedback::Knock(strength) => (&[0.0], strength, 4 + (strength * 12.0) as u32),
        };
        if let Some(Some(sound)) = self
            .sound
            .get()
            .filter(|_| self.is_on(DeviceFeature::Sound))
        {
            let _ = sound.play(knocks, strength);
        }
        if self.is_on(DeviceFeature::Vibration) {
            call_and_forget(
                &self.window.navigator(),
                "vibrate",
                &Array::of1(&buzz_ms.into()),
            );
        }
    }

    fn install(&self) {
        self.installer.install();
    }

    fn update(&self) {
        self.installer.update();
    }

    fn update_if_gone(&self) {
        self.installer.update_if_gone();
    }
}
