using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The UI Automation client, its standing requests, and the elements that the host can refer to by key.</summary>
    internal sealed class UiaSession
    {
        private const uint ConnectionTimeoutMs = 2000;
        private const uint TransactionTimeoutMs = 4000;
        private const int GenerationSize = 12000;
        private const int MaxDepth = 64;

        private static readonly int[] IdentityProperties =
        {
            UiaProperty.RuntimeId, UiaProperty.ControlType, UiaProperty.Name, UiaProperty.NativeWindowHandle, UiaProperty.BoundingRectangle,
        };

        private readonly object gate = new object();
        private readonly Func<IUIAutomation2> create;
        private Dictionary<string, IUIAutomationElement> recent = new Dictionary<string, IUIAutomationElement>();
        private Dictionary<string, IUIAutomationElement> older = new Dictionary<string, IUIAutomationElement>();

        public UiaSession(Func<IUIAutomation2> create)
        {
            this.create = create;
        }

        public IUIAutomation2 Automation { get; private set; }
        public IUIAutomationTreeWalker Walker { get; private set; }
        public IUIAutomationCondition Controls { get; private set; }
        public IUIAutomationCondition OnScreenControls { get; private set; }
        public IUIAutomationCondition OffScreenControls { get; private set; }
        public IUIAutomationCacheRequest ElementRequest { get; private set; }

        /// <summary>Just enough to tell which element it is, of what type, and where.</summary>
        public IUIAutomationCacheRequest IdentityRequest { get; private set; }

        /// <summary>Asks for no property, so none can fail it.</summary>
        public IUIAutomationCacheRequest BareRequest { get; private set; }
        public IUIAutomationCacheRequest FamilyRequest { get; private set; }
        public IUIAutomationCacheRequest SubtreeRequest { get; private set; }

        /// <summary>Connects at first use. Null when UI Automation works.</summary>
        public string Problem
        {
            get
            {
                try
                {
                    if (Automation == null) Connect();
                    return null;
                }
                catch (Exception error)
                {
                    return error.Message;
                }
            }
        }

        /// <summary>Two generations bound the table: what was not seen during a whole one is dropped.</summary>
        public void Remember(string key, IUIAutomationElement element)
        {
            lock (gate)
            {
                if (recent.Count >= GenerationSize)
                {
                    older = recent;
                    recent = new Dictionary<string, IUIAutomationElement>();
                }
                recent[key] = element;
            }
        }

        public IUIAutomationElement Recall(string key)
        {
            IUIAutomationElement element;
            lock (gate)
            {
                if (key != null && (recent.TryGetValue(key, out element) || older.TryGetValue(key, out element))) return element;
            }
            throw new HelperException(ErrorCode.ElementUnavailable, "the element is no longer known");
        }

        /// <summary>The element and then its ancestors, up to the first that is a window. Each ancestor costs a call.</summary>
        public IEnumerable<IUIAutomationElement> UpToWindow(IUIAutomationElement element)
        {
            for (int depth = 0; element != null && depth < MaxDepth; depth++)
            {
                yield return element;
                if (element.Cached<int>(UiaProperty.NativeWindowHandle) != 0) yield break;
                element = Walker.GetParentElementBuildCache(element, IdentityRequest);
            }
        }

        /// <summary>The window that is, or that draws, the element.</summary>
        public Window HostOf(IUIAutomationElement element)
        {
            return new Window(UpToWindow(element).Last().Cached<int>(UiaProperty.NativeWindowHandle));
        }

        private void Connect()
        {
            IUIAutomation2 automation = create();
            // Left on, every pattern call would first move the keyboard focus.
            automation.put_AutoSetFocus(false);
            automation.put_ConnectionTimeout(ConnectionTimeoutMs);
            automation.put_TransactionTimeout(TransactionTimeoutMs);
            Walker = automation.get_ControlViewWalker();
            Controls = automation.get_ControlViewCondition();
            OnScreenControls = automation.CreateAndCondition(Controls, automation.CreatePropertyCondition(UiaProperty.IsOffscreen, false));
            OffScreenControls = automation.CreateAndCondition(Controls, automation.CreatePropertyCondition(UiaProperty.IsOffscreen, true));
            ElementRequest = CreateRequest(automation, TreeScope.Element);
            IdentityRequest = automation.CreateCacheRequest();
            foreach (int property in IdentityProperties) IdentityRequest.AddProperty(property);
            BareRequest = automation.CreateCacheRequest();
            FamilyRequest = CreateRequest(automation, TreeScope.Element | TreeScope.Children);
            SubtreeRequest = CreateRequest(automation, TreeScope.Subtree);
            Automation = automation;
        }

        private static IUIAutomationCacheRequest CreateRequest(IUIAutomation2 automation, TreeScope scope)
        {
            IUIAutomationCacheRequest request = automation.CreateCacheRequest();
            NodeReader.Request(request);
            request.put_TreeScope(scope);
            return request;
        }
    }
}
