// Adds a viewer to each scene that has pictures. Without scripts the page still shows them side by side.
"use strict";

const flickerMilliseconds = 450;
const zooms = ["fit", "1×", "2×", "4×", "8×", "16×"];
const modes = ["slider", "flicker", "difference"];
// Of the window's height: a little less than the viewport may take, so that a fitted picture never scrolls.
const fitShare = 0.8;

function make(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const percent = (part, whole) => `${100 * part / whole}%`;
const sizeOf = image => ({width: Number(image.getAttribute("width")), height: Number(image.getAttribute("height"))});

function areaOf(element) {
    if (!element?.dataset.area) return null;
    const [left, top, width, height] = element.dataset.area.split(" ").map(Number);
    return {left, top, width, height};
}

// Returns the function that moves the outline to an area, or hides it.
function addOutline(frame, size) {
    const outline = frame.appendChild(make("div", "outline"));
    outline.hidden = true;
    return area => {
        outline.hidden = !area;
        if (!area) return;
        Object.assign(outline.style, {
            left: percent(area.left, size.width), width: percent(area.width, size.width),
            top: percent(area.top, size.height), height: percent(area.height, size.height),
        });
    };
}

function frameThumbnail(figure) {
    const image = figure.querySelector("img");
    const size = sizeOf(image);
    const frame = figure.appendChild(make("div", "frame", image));
    new ResizeObserver(() => image.classList.toggle("magnified", image.width >= size.width)).observe(image);
    const outline = addOutline(frame, size);
    outline(areaOf(figure));
    return area => outline(area ?? areaOf(figure));
}

function radioGroup(name, title, choices, choose) {
    const group = make("div", "choices");
    group.setAttribute("role", "radiogroup");
    group.setAttribute("aria-label", title);
    for (const value of choices) {
        const input = Object.assign(make("input", ""), {type: "radio", name, value, checked: value === choices[0]});
        input.addEventListener("change", () => choose(value));
        group.append(make("label", "", input, value));
    }
    return group;
}

// The line between expected and actual. It follows the pointer and the arrow keys.
function addDivider(stage, size, column) {
    const divider = stage.appendChild(make("div", "divider"));
    divider.tabIndex = 0;
    divider.setAttribute("role", "slider");
    divider.setAttribute("aria-label", "The column where expected gives way to actual");
    divider.setAttribute("aria-valuemax", size.width);
    const moveTo = wanted => {
        column = clamp(Math.round(wanted), 0, size.width);
        divider.setAttribute("aria-valuenow", column);
        stage.style.setProperty("--split", percent(column, size.width));
    };
    const follow = event => {
        const box = stage.getBoundingClientRect();
        if (event.buttons === 1) moveTo((event.clientX - box.left) / box.width * size.width);
    };
    stage.addEventListener("pointerdown", event => {
        stage.setPointerCapture(event.pointerId);
        follow(event);
    });
    stage.addEventListener("pointermove", follow);
    divider.addEventListener("keydown", event => {
        const step = event.shiftKey ? 1 : Math.ceil(size.width / 50);
        const wanted = {ArrowLeft: column - step, ArrowRight: column + step, Home: 0, End: size.width}[event.key];
        if (wanted === undefined) return;
        event.preventDefault();
        moveTo(wanted);
    });
    moveTo(column);
}

// Returns the function that outlines an area in it.
function addViewer(scene, figures) {
    const images = figures.map(figure => figure.querySelector("img").cloneNode());
    const size = {
        width: Math.max(...images.map(image => sizeOf(image).width)),
        height: Math.max(...images.map(image => sizeOf(image).height)),
    };
    const changed = areaOf(scene.querySelector("figure.difference")) ?? {left: 0, top: 0, ...size};
    const middle = {x: changed.left + changed.width / 2, y: changed.top + changed.height / 2};

    const stage = make("div", "stage frame");
    const viewport = make("div", "viewport", stage);
    const viewer = make("div", "viewer", viewport);
    for (const image of images) {
        image.className = "";
        image.style.width = percent(sizeOf(image).width, size.width);
        image.style.height = percent(sizeOf(image).height, size.height);
        stage.append(make("div", `layer ${image.alt}`, image));
        viewer.append(make("span", `badge tag ${image.alt}`, image.alt));
    }
    addDivider(stage, size, middle.x);
    Object.assign(viewer.dataset, {mode: modes[0], beat: "expected"});

    let zoom = zooms[0];
    const layOut = () => {
        const room = Math.min(viewer.clientWidth / size.width, innerHeight * fitShare / size.height);
        // Whole numbers only, or some pixels would be drawn wider than others.
        const scale = zoom === "fit" ? Math.floor(room) || room : parseInt(zoom);
        stage.classList.toggle("magnified", scale >= 1);
        Object.assign(stage.style, {width: `${size.width * scale}px`, height: `${size.height * scale}px`});
        viewport.scrollTo(middle.x * scale - viewport.clientWidth / 2, middle.y * scale - viewport.clientHeight / 2);
    };
    const setZoom = choice => {
        zoom = choice;
        layOut();
    };
    const setMode = choice => viewer.dataset.mode = choice;
    scene.append(make("div", "controls", radioGroup(`${scene.id}-mode`, "Comparison", modes, setMode),
                      radioGroup(`${scene.id}-zoom`, "Zoom", zooms, setZoom)), viewer);
    addEventListener("resize", layOut);
    addEventListener("load", layOut);
    return addOutline(stage, size);
}

function enliven(scene) {
    const figures = [...scene.querySelectorAll("figure")];
    const outlines = figures.map(frameThumbnail);
    if (figures.length > 1) outlines.push(addViewer(scene, figures));
    for (const finding of scene.querySelectorAll(".findings [data-area]")) {
        const show = area => () => outlines.forEach(outline => outline(area));
        finding.tabIndex = 0;
        for (const type of ["pointerenter", "focus"]) finding.addEventListener(type, show(areaOf(finding)));
        for (const type of ["pointerleave", "blur"]) finding.addEventListener(type, show(null));
    }
}

const scenes = [...document.querySelectorAll(".scene")];

// The one with the focus if it is on the screen, or else the first that is.
function currentScene() {
    const isInView = scene => {
        const box = scene.getBoundingClientRect();
        return box.bottom > 0 && box.top < innerHeight;
    };
    return [document.activeElement.closest(".scene"), ...scenes].find(scene => scene && isInView(scene));
}

function goBy(step) {
    const hasStarted = document.activeElement.closest(".scene") || scrollY > 0;
    const scene = scenes[hasStarted ? clamp(scenes.indexOf(currentScene()) + step, 0, scenes.length - 1) : 0];
    scene?.focus({preventScroll: true});
    scene?.scrollIntoView();
}

function chooseMode(mode) {
    const scene = currentScene();
    scene?.querySelector(`input[value="${mode}"]`)?.click();
    scene?.querySelector(".viewer")?.scrollIntoView({block: "nearest"});
}

const shortcuts = {
    j: ["next scene", () => goBy(1)],
    k: ["previous", () => goBy(-1)],
    ...Object.fromEntries(modes.map(mode => [mode[0], [mode, () => chooseMode(mode)]])),
};

scenes.forEach(enliven);
if (document.querySelector(".viewer")) {
    const hints = Object.entries(shortcuts).flatMap(([key, [does]]) => [make("kbd", "", key), ` ${does} \u2003`]);
    document.querySelector("header").append(make("p", "keys", ...hints));
}
addEventListener("keydown", event => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey) shortcuts[event.key]?.[1]();
});
setInterval(() => {
    for (const viewer of document.querySelectorAll('[data-mode="flicker"]')) {
        viewer.dataset.beat = viewer.dataset.beat === "actual" ? "expected" : "actual";
    }
}, flickerMilliseconds);
