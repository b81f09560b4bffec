using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>What CUIAutomation8 is on Windows.</summary>
internal sealed class Automation(Transactions transactions) : IUIAutomation2
{
    public bool get_AutoSetFocus() => transactions.AutoSetFocus;

    public void put_AutoSetFocus(bool enabled) => transactions.AutoSetFocus = enabled;

    public uint get_ConnectionTimeout() => (uint)transactions.ConnectionTimeout;

    public void put_ConnectionTimeout(uint milliseconds) => transactions.ConnectionTimeout = (int)Math.Min(milliseconds, int.MaxValue);

    public uint get_TransactionTimeout() => (uint)transactions.TransactionTimeout;

    public void put_TransactionTimeout(uint milliseconds) => transactions.TransactionTimeout = (int)Math.Min(milliseconds, int.MaxValue);

    public IUIAutomationElement GetRootElement() => GetRootElementBuildCache(CacheRequest.Nothing);

    public IUIAutomationElement ElementFromHandle(IntPtr hwnd) => ElementFromHandleBuildCache(hwnd, CacheRequest.Nothing);

    public IUIAutomationElement ElementFromPoint(POINT point) => ElementFromPointBuildCache(point, CacheRequest.Nothing);

    public IUIAutomationElement GetFocusedElement() => GetFocusedElementBuildCache(CacheRequest.Nothing);

    public IUIAutomationElement GetRootElementBuildCache(IUIAutomationCacheRequest request) => Connect(request, () => Window.Desktop, node => node);

    public IUIAutomationElement ElementFromHandleBuildCache(IntPtr hwnd, IUIAutomationCacheRequest request) =>
        Connect(request, () => Window.From(hwnd), node => node);

    public IUIAutomationElement ElementFromPointBuildCache(POINT point, IUIAutomationCacheRequest request)
    {
        var at = new Point(point.x, point.y);
        return Connect(request, () => Window.From(User32.WindowFromPoint(at))?.Root ?? Window.Desktop, node => node.DescendantAt(at));
    }

    public IUIAutomationElement GetFocusedElementBuildCache(IUIAutomationCacheRequest request) =>
        Connect(request, () => KeyboardFocus.Holder ?? Window.Desktop, node => node.FocusedPart ?? node);

    public bool CompareElements(IUIAutomationElement element, IUIAutomationElement otherElement) =>
        CompareRuntimeIds(Element.From(element).GetRuntimeId(), Element.From(otherElement).GetRuntimeId());

    public bool CompareRuntimeIds(int[] ids, int[] otherIds) => ids.SequenceEqual(otherIds);

    public IUIAutomationCacheRequest CreateCacheRequest() => new CacheRequest();

    public IUIAutomationTreeWalker get_ControlViewWalker() => new TreeWalker(transactions);

    public IUIAutomationTreeWalker get_RawViewWalker() => new TreeWalker(transactions);

    public IUIAutomationCondition get_ControlViewCondition() => Condition.ControlView;

    public IUIAutomationCondition get_RawViewCondition() => Condition.True;

    public IUIAutomationCondition CreateTrueCondition() => Condition.True;

    public IUIAutomationCondition CreateFalseCondition() => Condition.False;

    public IUIAutomationCondition CreatePropertyCondition(int propertyId, object value) => Condition.Property(Properties.Parse(propertyId), value);

    public IUIAutomationCondition CreateAndCondition(IUIAutomationCondition condition, IUIAutomationCondition otherCondition) =>
        Condition.From(condition).And(Condition.From(otherCondition));

    public IUIAutomationCondition CreateOrCondition(IUIAutomationCondition condition, IUIAutomationCondition otherCondition) =>
        Condition.From(condition).Or(Condition.From(otherCondition));

    public IUIAutomationCondition CreateNotCondition(IUIAutomationCondition condition) => Condition.From(condition).Not();

    public bool CheckNotSupported(object value) => ReferenceEquals(value, Properties.NotSupported);

    public object get_ReservedNotSupportedValue() => Properties.NotSupported;

    /// <summary>No event is ever delivered.</summary>
    public void AddPropertyChangedEventHandlerNativeArray(IUIAutomationElement element, TreeScope scope, IUIAutomationCacheRequest request, IntPtr handler, IntPtr array, int count) =>
        WpfNode.Listen(transactions, Element.From(element).Node);

    // The helper declares these only to keep the slots of the interface in order.
    public IUIAutomationTreeWalker CreateTreeWalker(IUIAutomationCondition condition) => throw new NotImplementedException();
    public IUIAutomationTreeWalker get_ContentViewWalker() => throw new NotImplementedException();
    public IUIAutomationCondition get_ContentViewCondition() => throw new NotImplementedException();
    public IUIAutomationCondition CreatePropertyConditionEx(int propertyId, object value, int flags) => throw new NotImplementedException();
    public IUIAutomationCondition CreateAndConditionFromArray(IntPtr array) => throw new NotImplementedException();
    public IUIAutomationCondition CreateAndConditionFromNativeArray(IntPtr array, int count) => throw new NotImplementedException();
    public IUIAutomationCondition CreateOrConditionFromArray(IntPtr array) => throw new NotImplementedException();
    public IUIAutomationCondition CreateOrConditionFromNativeArray(IntPtr array, int count) => throw new NotImplementedException();
    public void AddAutomationEventHandler(int eventId, IUIAutomationElement element, TreeScope scope, IUIAutomationCacheRequest request, IntPtr handler) => throw new NotImplementedException();
    public void RemoveAutomationEventHandler(int eventId, IUIAutomationElement element, IntPtr handler) => throw new NotImplementedException();
    public void AddPropertyChangedEventHandler(IUIAutomationElement element, TreeScope scope, IUIAutomationCacheRequest request, IntPtr handler, IntPtr array) => throw new NotImplementedException();
    public void RemovePropertyChangedEventHandler(IUIAutomationElement element, IntPtr handler) => throw new NotImplementedException();
    public void AddStructureChangedEventHandler(IUIAutomationElement element, TreeScope scope, IUIAutomationCacheRequest request, IntPtr handler) => throw new NotImplementedException();
    public void RemoveStructureChangedEventHandler(IUIAutomationElement element, IntPtr handler) => throw new NotImplementedException();
    public void AddFocusChangedEventHandler(IUIAutomationCacheRequest request, IntPtr handler) => throw new NotImplementedException();
    public void RemoveFocusChangedEventHandler(IntPtr handler) => throw new NotImplementedException();
    public void RemoveAllEventHandlers() => throw new NotImplementedException();
    public int[] IntNativeArrayToSafeArray(IntPtr array, int count) => throw new NotImplementedException();
    public void IntSafeArrayToNativeArray(int[] ids, out IntPtr array, out int count) => throw new NotImplementedException();
    public object RectToVariant(RECT rect) => throw new NotImplementedException();
    public RECT VariantToRect(object value) => throw new NotImplementedException();
    public void SafeArrayToRectNativeArray(IntPtr array, out IntPtr pointer, out int count) => throw new NotImplementedException();
    public IntPtr CreateProxyFactoryEntry(IntPtr pointer) => throw new NotImplementedException();
    public IntPtr get_ProxyFactoryMapping() => throw new NotImplementedException();
    public string GetPropertyProgrammaticName(int propertyId) => throw new NotImplementedException();
    public string GetPatternProgrammaticName(int patternId) => throw new NotImplementedException();
    public void PollForPotentialSupportedPatterns(IUIAutomationElement element, out int[] ids, out IntPtr array) => throw new NotImplementedException();
    public void PollForPotentialSupportedProperties(IUIAutomationElement element, out int[] ids, out IntPtr array) => throw new NotImplementedException();
    public object get_ReservedMixedAttributeValue() => throw new NotImplementedException();
    public IUIAutomationElement ElementFromIAccessible(IntPtr accessible, int childId) => throw new NotImplementedException();
    public IUIAutomationElement ElementFromIAccessibleBuildCache(IntPtr accessible, int childId, IUIAutomationCacheRequest request) => throw new NotImplementedException();

    private Element Connect(IUIAutomationCacheRequest request, Func<Window?> locate, Func<WindowNode, Node> choose) =>
        transactions.Connect(locate, node => CacheRequest.From(request).Build(transactions, choose(node)));
}
