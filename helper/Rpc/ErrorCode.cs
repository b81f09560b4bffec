namespace DshComputer
{
    internal static class ErrorCode
    {
        public const string InvalidArgument = "INVALID_ARGUMENT";
        public const string AppNotFound = "APP_NOT_FOUND";
        public const string WindowNotFound = "WINDOW_NOT_FOUND";
        public const string TargetNotFound = "TARGET_NOT_FOUND";
        public const string ElementUnavailable = "ELEMENT_UNAVAILABLE";
        public const string NotSettable = "NOT_SETTABLE";
        public const string Disabled = "DISABLED";
        public const string PatternUnavailable = "PATTERN_UNAVAILABLE";
        public const string Obscured = "OBSCURED";
        public const string ModalBlocked = "MODAL_BLOCKED";
        public const string ForegroundDenied = "FOREGROUND_DENIED";
        public const string ClipboardBusy = "CLIPBOARD_BUSY";
        public const string ScreenshotUnavailable = "SCREENSHOT_UNAVAILABLE";
        public const string StaleState = "STALE_STATE";
        public const string OcrUnavailable = "OCR_UNAVAILABLE";
        public const string Stopped = "STOPPED";
        public const string DesktopBusy = "DESKTOP_BUSY";
        public const string Timeout = "TIMEOUT";
        public const string HelperBlocked = "HELPER_BLOCKED";
        public const string Internal = "INTERNAL";
    }
}
