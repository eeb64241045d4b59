import { afterEach, expect, it, vi } from "vitest";
import type { Obstacle } from "../../src/app/device/obstacle";

// detect-gpu looks for a window as it is imported.
const fetched = vi.fn();
vi.stubGlobal("fetch", fetched);
vi.stubGlobal("window", { navigator: { userAgent: "" }, devicePixelRatio: 2 });
const { obstacleOf } = await import("../../src/app/device/obstacle");
afterEach(() => expect(fetched).not.toHaveBeenCalled());

const chrome = (system: string, mobile = "") =>
  `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 ${mobile}Safari/537.36`;
const safari = (system: string, mobile = "") =>
  `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.6 ${mobile}Safari/604.1`;
const direct3d = (vendor: string, gpu: string) => `ANGLE (${vendor}, ${gpu} Direct3D11 vs_5_0 ps_5_0, D3D11)`;
const intel = (gpu: string) => direct3d("Intel", `Intel(R) ${gpu}`);

const IPHONE = safari("iPhone; CPU iPhone OS 17_6 like Mac OS X", "Mobile/15E148 ");
const IPAD = safari("iPad; CPU OS 17_6 like Mac OS X", "Mobile/15E148 ");
const MAC = safari("Macintosh; Intel Mac OS X 10_15_7");
const MAC_CHROME = chrome("Macintosh; Intel Mac OS X 10_15_7");
const ANDROID_PHONE = chrome("Linux; Android 10; K", "Mobile ");
const ANDROID_TABLET = chrome("Linux; Android 10; K");
const WINDOWS = chrome("Windows NT 10.0; Win64; x64");
const LINUX = chrome("X11; Linux x86_64");
const CHROMEBOOK = chrome("X11; CrOS x86_64 14541.0.0");
const FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0";
const FIREFOX_PHONE = "Mozilla/5.0 (Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0";

const M1 = "ANGLE (Apple, ANGLE Metal Renderer: Apple M1, Unspecified Version)";
const SWIFTSHADER =
  "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)";
const LLVMPIPE = "ANGLE (Mesa, llvmpipe (LLVM 15.0.6 256 bits), OpenGL 4.5)";
const NO_DRIVER = direct3d("Microsoft", "Microsoft Basic Render Driver (0x0000008C)");
const FIREFOX_RADEON = "ANGLE (AMD, Radeon HD 3200 Graphics Direct3D11 vs_5_0 ps_5_0), or similar";

type Profile = [
  name: string,
  userAgent: string,
  gpu: string | null,
  pointer: "finger" | "mouse",
  shortSide: number,
];

const PROFILES: Record<Obstacle | "room", Profile[]> = {
  phone: [
    ["iPhone SE", IPHONE, "Apple GPU", "finger", 375],
    ["iPhone 16 Pro Max", IPHONE, "Apple GPU", "finger", 440],
    ["iPhone 15 asking for the desktop site", MAC, "Apple GPU", "finger", 393],
    ["iPhone 6, without WebGL 2", IPHONE, null, "finger", 375],
    ["Pixel 8", ANDROID_PHONE, "Mali-G715", "finger", 412],
    ["Galaxy S23", ANDROID_PHONE, "Adreno (TM) 740", "finger", 360],
    ["Galaxy S23 asking for the desktop site", LINUX, "Adreno (TM) 740", "finger", 360],
    ["Galaxy A54 with Firefox", FIREFOX_PHONE, "Mali-G51, or similar", "finger", 384],
  ],
  "no-webgl": [
    ["iPad Air of 2013", IPAD, null, "finger", 768],
    ["a desktop with WebGL turned off", FIREFOX, null, "mouse", 1080],
  ],
  weak: [
    ["Galaxy Tab A 10.1 of 2016", ANDROID_TABLET, "Mali-T830", "finger", 800],
    ["Fire HD 8 of 2018", ANDROID_TABLET, "Mali-T720", "finger", 601],
    ["Acer Chromebook R13 of 2016", CHROMEBOOK, "PowerVR Rogue GX6250", "mouse", 864],
    [
      "a desktop of 2011 with a Radeon HD 6450",
      WINDOWS,
      direct3d("AMD", "AMD Radeon HD 6450"),
      "mouse",
      1080,
    ],
    ["a virtual machine", LINUX, LLVMPIPE, "mouse", 1080],
    ["Chrome without a GPU", WINDOWS, SWIFTSHADER, "mouse", 1080],
    ["Windows without a graphics driver", WINDOWS, NO_DRIVER, "mouse", 768],
  ],
  room: [
    ["iPad of 2019, which calls itself a Mac", MAC, "Apple GPU", "finger", 810],
    ["iPad mini 6", IPAD, "Apple GPU", "finger", 744],
    ["Galaxy Tab S5e of 2019", ANDROID_TABLET, "Adreno (TM) 615", "finger", 800],
    ["Galaxy Tab S6 of 2019", ANDROID_TABLET, "Adreno (TM) 640", "finger", 753],
    ["Fire HD 10 of 2019", ANDROID_TABLET, "Mali-G72 MP3", "finger", 800],
    ["Galaxy Tab A8 of 2021", ANDROID_TABLET, "Mali-G52", "finger", 800],
    ["Galaxy Tab A9, of 8.7 inches", ANDROID_TABLET, "Mali-G57 MC2", "finger", 601],
    ["Pixel Tablet, which calls itself Linux", LINUX, "Mali-G710", "finger", 800],
    [
      "Surface Pro 7 without its keyboard",
      WINDOWS,
      intel("Iris(R) Plus Graphics (0x00008A52)"),
      "finger",
      912,
    ],
    ["a touch laptop", WINDOWS, intel("Iris(R) Xe Graphics (0x00009A49)"), "mouse", 720],
    ["ThinkPad T480", WINDOWS, intel("UHD Graphics 620 (0x00005917)"), "mouse", 720],
    ["an office desktop with a 4K monitor", WINDOWS, intel("UHD Graphics 630 (0x00003E92)"), "mouse", 2160],
    ["a laptop zoomed far in", FIREFOX, intel("UHD Graphics 620"), "mouse", 360],
    ["a Ryzen laptop with Firefox", FIREFOX, FIREFOX_RADEON, "mouse", 864],
    ["MacBook Air M1 with Safari", MAC, "Apple GPU", "mouse", 900],
    ["MacBook Air M1 with Chrome", MAC_CHROME, M1, "mouse", 900],
    [
      "a GeForce RTX 3060",
      WINDOWS,
      direct3d("NVIDIA", "NVIDIA GeForce RTX 3060 (0x00002503)"),
      "mouse",
      1440,
    ],
    ["a GPU newer than the list", WINDOWS, direct3d("NVIDIA", "NVIDIA GeForce RTX 5070"), "mouse", 1440],
    ["a browser that hides its GPU", LINUX, "WebKit WebGL", "mouse", 1080],
  ],
};

it.each(
  Object.entries(PROFILES).flatMap(([verdict, profiles]) =>
    profiles.map((each) => [each[0], verdict, each] as const),
  ),
)("%s: %s", async (_, verdict, [, userAgent, renderer, pointer, shortSide]) => {
  const obstacle = await obstacleOf({
    userAgent,
    renderer,
    outdated: false,
    touchFirst: pointer === "finger",
    shortSide,
  });
  expect(obstacle ?? "room").toBe(verdict);
});

it("keeps an old Safari out of the room, though it has WebGL 2", async () => {
  const iPad = { userAgent: IPAD, renderer: "Apple GPU", outdated: true, touchFirst: true, shortSide: 768 };
  expect(await obstacleOf(iPad)).toBe("outdated");
});
